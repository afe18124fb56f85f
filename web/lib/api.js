/* The server's HTTP routes. Every address is relative, so the pages work under any sub-path. */
/** @import { Info } from "../types" */
import { recall, remember } from "./storage.js";

export class Refusal extends Error {
  name = "Refusal";

  /** @param {{error: string, message: string}} answer */
  constructor({ error, message }) {
    super(message);
    this.code = error;
  }
}

export const OFFLINE = { error: "offline", message: "The server cannot be reached. Is hoshi still running?" };

/** Set once connect() has succeeded. @type {Info} */
export let info;
let key = recall("key", "");

/**
 * @param {string} method
 * @param {string} route
 * @param {{token?: string, body?: object}} [parts] a Blob is sent as it is, and any other body as JSON
 * @returns {Promise<any>}
 */
export async function api(method, route, { token, body } = {}) {
  const headers = { "Hoshi-Key": key, ...(token && { "Hoshi-Token": encodeURIComponent(token) }) };
  const content = body instanceof Blob ? body : new Blob([body ? JSON.stringify(body) : ""]);
  if (body && content.size > info.upload_limit)
    throw new Refusal({
      error: "too-large",
      message: `That is larger than the limit of ${info.upload_limit >> 20} MB.`,
    });
  const response = await fetch(`api/${route}`, { method, headers, body: body && content }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!response?.ok || !answer) throw new Refusal(answer ?? OFFLINE);
  return answer;
}

/** Learns about the server, and gets this visitor's key. */
export async function connect() {
  if (info) return;
  const [about, visitor] = await Promise.all([api("GET", "info"), api("POST", "visitor")]);
  info = about;
  key = visitor.key;
  remember("key", key);
}
