/* A WebSocket to the server that reconnects by itself. */
import { OFFLINE, Refusal } from "./api.js";

const PING_MS = 15000;
const LONGEST_RETRY_MS = 3000;

/**
 * @typedef {object} Listener
 * @property {() => void} opened called for every connection, before anything is sent again
 * @property {(message: any) => void} received for messages that are not answers
 * @property {() => void} [lost]
 */

export class Socket {
  /** @type {Map<number, {text: string, insist: boolean, resolve: (answer: any) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  /** @type {WebSocket | null} */
  #socket = null;
  #lastId = 0;
  #failures = 0;
  #silent = false;

  /** @param {Listener} listener @param {AbortSignal} signal closes it for good */
  constructor(listener, signal) {
    this.listener = listener;
    this.signal = signal;
    const pinger = setInterval(() => this.#ping(), PING_MS);
    signal.addEventListener("abort", () => {
      clearInterval(pinger);
      this.#hangUp();
    });
    addEventListener("offline", () => this.#lose(), { signal });
    addEventListener("online", () => this.#open(), { signal });
    this.#open();
  }

  get connected() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /**
   * Resolves with the "ok", or rejects with a Refusal.
   * @param {string} type
   * @param {object} fields
   * @param {{insist?: boolean}} options `insist` sends it again after every reconnection, until it is answered
   * @returns {Promise<any>}
   */
  ask(type, fields = {}, { insist = false } = {}) {
    if (!this.connected && !insist) return Promise.reject(new Refusal(OFFLINE));
    const id = ++this.#lastId;
    const text = JSON.stringify({ type, id, ...fields });
    if (this.connected) this.#socket?.send(text);
    return new Promise((resolve, reject) => this.#waiting.set(id, { text, insist, resolve, reject }));
  }

  #open() {
    if (this.#socket || this.signal.aborted) return;
    const url = new URL("api/socket", location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(url));
    socket.onopen = () => {
      const unanswered = [...this.#waiting.values()];
      this.#failures = 0;
      this.listener.opened();
      for (const { text } of unanswered) socket.send(text);
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#lose();
  }

  /** @param {any} message */
  #receive(message) {
    this.#silent = false;
    if (message.type !== "ok" && message.type !== "error") return this.listener.received(message);
    const question = this.#waiting.get(message.id);
    this.#waiting.delete(message.id);
    if (message.type === "ok") question?.resolve(message);
    else question?.reject(new Refusal(message));
  }

  /* A connection that a sleeping phone or a router has dropped still looks open. */
  #ping() {
    if (this.#silent) return this.#lose();
    this.#silent = true;
    this.ask("ping").catch(() => {});
  }

  #hangUp() {
    const socket = this.#socket;
    this.#socket = null;
    this.#silent = false;
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.onopen = () => socket.close();
    if (socket.readyState === WebSocket.OPEN) socket.close();
  }

  #lose() {
    this.#hangUp();
    for (const [id, question] of this.#waiting) {
      if (question.insist) continue;
      this.#waiting.delete(id);
      question.reject(new Refusal(OFFLINE));
    }
    this.listener.lost?.();
    const delay = Math.min(LONGEST_RETRY_MS, 200 * 2 ** this.#failures++);
    setTimeout(() => this.#open(), delay * (0.5 + Math.random() / 2));
  }
}
