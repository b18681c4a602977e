/** House rules as the rules pages take them in their address. @param {Record<string, unknown>} options */
export const rulesQuery = (options) =>
  new URLSearchParams(Object.entries(options).map(([name, value]) => [name, String(value)]));
