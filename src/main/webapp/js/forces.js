/** @fileoverview The forces that lay a graph out. The build puts it after d3-force, in one part. */

/**
 * @param {number} vertices
 * @param {!Array<{source: number, target: number}>} links
 * @return {!Simulation} A stopped simulation: edges pull, vertices push and never overlap, and loose parts stay near.
 */
globalThis.cordonForces = (vertices, links) => {
  const joined = new Set(links.flatMap(({source, target}) => source === target ? [] : [source, target]));
  // No edge holds an isolated vertex back, so the centre must, or the rest would shrink to keep it in view.
  const pull = (/** {index: number} */ vertex) => joined.has(vertex.index) ? 0.04 : 0.3;
  return d3.forceSimulation(Array.from({length: vertices}, () => ({})))
      .force('edges', d3.forceLink(links).distance(34))
      .force('spread', d3.forceManyBody().strength(-150))
      .force('apart', d3.forceCollide(16))
      .force('x', d3.forceX().strength(pull))
      .force('y', d3.forceY().strength(pull))
      .stop();
};
