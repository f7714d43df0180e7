/**
 * @fileoverview The part of d3-force that the page uses. It ships no types of its own.
 * @externs
 */

/** @interface */
class Force {
  /**
   * @param {number} value
   * @return {!Force}
   */
  distance(value) {}

  /**
   * @param {number|function({index: number}): number} value
   * @return {!Force}
   */
  strength(value) {}
}

/** @interface */
class Simulation {
  /**
   * @param {string} name
   * @param {!Force} force
   * @return {!Simulation}
   */
  force(name, force) {}

  /** @return {!Simulation} */
  stop() {}
}

/**
 * @const {{
 *   forceSimulation: function(!Array<!Object>): !Simulation,
 *   forceLink: function(!Array<{source: number, target: number}>): !Force,
 *   forceManyBody: function(): !Force,
 *   forceCollide: function(number): !Force,
 *   forceX: function(): !Force,
 *   forceY: function(): !Force,
 * }}
 */
var d3;
