// A socket to the server. It finds out by itself when it is dead, and comes back.

const GONE = [4404, 4500];
const PING_MS = 10_000;
const PATIENCE_MS = 6000;
const LONGEST_WAIT_MS = 4000;

/**
 * @param {string} path
 * @param {object} listener
 * @param {() => Record<string, unknown>} listener.hello the first message of each connection
 * @param {(message: any) => void} listener.message
 * @param {(online: boolean) => void} listener.online
 * @param {(code: number) => void} listener.gone what the socket led to is no more
 * @returns {(message: Record<string, unknown>) => boolean} sends a message, if there is a connection
 */
export function connect(path, listener) {
  /** @type {WebSocket | null} */
  let socket = null;
  let failures = 0;
  let timer = 0;

  /** @param {() => void} action @param {number} delay */
  function schedule(action, delay) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  /** @param {Record<string, unknown>} message */
  function send(message) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    return true;
  }

  function open() {
    socket = new WebSocket(location.origin.replace("http", "ws") + path);
    socket.onopen = () => send(listener.hello());
    socket.onclose = ({ code }) => lose(code);
    socket.onmessage = ({ data }) => {
      failures = 0;
      schedule(probe, PING_MS);
      listener.online(true);
      listener.message(JSON.parse(data));
    };
    schedule(lose, PATIENCE_MS * 2);
  }

  /** A phone that slept, or changed network, is left with a socket that looks open. */
  function probe() {
    if (!socket) open();
    else if (send({ type: "ping" })) schedule(lose, PATIENCE_MS);
  }

  function lose(code = 0) {
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = null;
    clearTimeout(timer);
    if (GONE.includes(code)) return listener.gone(code);
    listener.online(false);
    schedule(open, Math.min(LONGEST_WAIT_MS, 250 * 2 ** failures++) * (0.5 + Math.random() / 2));
  }

  addEventListener("online", probe);
  addEventListener("offline", probe);
  document.addEventListener("visibilitychange", () => document.hidden || probe());
  open();
  return send;
}
