/** @fileoverview The forces that lay a graph out. The build puts it after d3-force, in one part. */

/**
 * @param {number} vertices
 * @param {!Array<{source: number, target: number}>} links
 * @return {!Simulation} A stopped simulation: edges pull, vertices push and never overlap, and loose parts stay near.
 */
globalThis.cordonForces = (vertices, links) => d3.forceSimulation(Array.from({length: vertices}, () => ({})))
    .force('edges', d3.forceLink(links).distance(34))
    .force('spread', d3.forceManyBody().strength(-150))
    .force('apart', d3.forceCollide(16))
    .force('x', d3.forceX().strength(0.04))
    .force('y', d3.forceY().strength(0.04))
    .stop();
