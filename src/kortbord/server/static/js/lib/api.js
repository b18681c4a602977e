import { t } from "./i18n.js";

/** A request that failed. Its message is fit to show; `status` is 0 if the server was not reached. */
export class ApiError extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * Sends JSON and returns the JSON of the answer, or throws an `ApiError`.
 * @param {string} method @param {string} path @param {unknown} [body]
 * @returns {Promise<any>}
 */
export async function api(method, path, body) {
  const json = { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, { method, ...(body === undefined ? {} : json) }).catch(() => null);
  if (!response) throw new ApiError(t("No contact with the server. Try again."), 0);
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  throw new ApiError(answer?.reason ?? answer?.error ?? t("Something went wrong. Try again."), response.status);
}
