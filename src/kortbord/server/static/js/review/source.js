// A review's positions and analysis, fetched as they are needed.

/** @import { Analysis, Overview, Position } from "./types.js" */
import { ApiError, api } from "../lib/api.js";

const RETRY_MS = 2000;
const WORTH_A_RETRY = [0, 429, 502, 503];

/**
 * @param {string} id
 * @param {(reason: string) => void} onTrouble hears why a request is tried again, and "" when one succeeds
 */
export async function openReview(id, onTrouble) {
  /** @param {string} method @param {string} path @returns {Promise<any>} */
  async function patiently(method, path) {
    for (;;) {
      try {
        const answer = await api(method, `/api/reviews/${id}${path}`);
        onTrouble("");
        return answer;
      } catch (error) {
        if (!(error instanceof ApiError && WORTH_A_RETRY.includes(error.status))) throw error;
        onTrouble(error.message);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  /** @type {Overview} */
  const overview = await patiently("GET", "");
  /** @type {Promise<Position[]>[]} */
  const pages = [];

  return {
    overview,

    /** The table after `index` moves. @param {number} index */
    async position(index) {
      const page = Math.floor(index / overview.page);
      pages[page] ??= patiently("GET", `/positions/${page}`);
      return (await pages[page])[index % overview.page];
    },

    /** The analysis so far, again and again until it is done. @returns {AsyncGenerator<Analysis>} */
    async *analysis() {
      /** @type {number[][]} */
      let chances = [];
      for (let done = false; !done; ) {
        /** @type {Analysis} */
        const report = await patiently("POST", `/analysis/${chances.length}`);
        chances = chances.concat(report.chances);
        done = report.done;
        yield { ...report, chances };
      }
    },
  };
}
