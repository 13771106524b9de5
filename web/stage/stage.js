// The canvas. It is told where every piece belongs, moves each one there, and then rests.

import { bitmap, MARGIN } from "./faces.js";

/**
 * @typedef {Rect & {angle: number, alpha: number}} Pose
 * @typedef {{piece: Piece, from: Pose, to: Pose, start: number, length: number, leaving?: boolean}} Sprite
 */

const POSE_KEYS = /** @type {const} */ (["x", "y", "w", "h", "angle", "alpha"]);
// A short hop, such as lifting a card, must feel immediate.
const HOP = { distance: 30, length: 90 };

/** @param {Rect & {angle?: number}} rect @returns {Pose} */
const poseOf = ({ x, y, w, h, angle = 0 }, alpha = 1) => ({ x, y, w, h, angle, alpha });

/** A piece's shape, shrunk at the middle of a rectangle. @param {Rect} piece @param {Rect} rect */
function parkedAt(piece, rect) {
  const [w, h] = [piece.w * 0.6, piece.h * 0.6];
  return poseOf({ x: rect.x + (rect.w - w) / 2, y: rect.y + (rect.h - h) / 2, w, h }, 0);
}

/** @param {Sprite} sprite @param {number} now */
function poseAt({ from, to, start, length }, now) {
  if (now >= start + length) return to;
  const part = Math.max(0, (now - start) / length);
  const eased = 1 - (1 - part) ** 3;
  const pose = { ...to };
  for (const key of POSE_KEYS) pose[key] = from[key] + (to[key] - from[key]) * eased;
  if (to.alpha === 0) pose.alpha = from.alpha * (1 - part ** 3);
  return pose;
}

export class Stage {
  /** In the order of drawing. @type {Map<string, Sprite>} */
  #sprites = new Map();
  /** @type {{id: string, dx: number, dy: number} | null} */
  #dragged = null;
  #frame = 0;
  #canvas;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    canvas.addEventListener("contextrestored", () => this.#wake());
  }

  /** @param {Layout} layout @param {number} length of a move, in milliseconds; 0 jumps */
  show({ pieces, exit }, length) {
    const [now, before] = [performance.now(), this.#sprites];
    const ids = new Set(pieces.map((piece) => piece.id));
    const replaced = new Set(pieces.map((piece) => !before.has(piece.id) && piece.replaces));
    this.#sprites = new Map();
    for (const [id, old] of length ? before : []) {
      if (ids.has(id) || replaced.has(id)) continue;
      const from = poseAt(old, now);
      const flies = exit && old.piece.swept;
      const to = flies ? parkedAt(from, exit) : { ...from, alpha: 0 };
      const going = { ...old, from, to, start: now, length: length * (flies ? 1.4 : 0.3) };
      this.#sprites.set(id, old.leaving ? old : { ...going, leaving: true });
    }
    for (const piece of pieces) {
      const [old, to] = [before.get(piece.id), poseOf(piece)];
      if (length && old && POSE_KEYS.every((key) => old.to[key] === to[key])) {
        this.#sprites.set(piece.id, { ...old, piece });
        continue;
      }
      const source = old ?? before.get(piece.replaces ?? "");
      const entrance = piece.from ? parkedAt(piece, piece.from) : { ...to, alpha: 0 };
      const from = source ? poseAt(source, now) : entrance;
      const hops = source && Math.hypot(to.x - from.x, to.y - from.y) < HOP.distance;
      const start = now + (old ? 0 : (piece.delay ?? 0) * length);
      const time = hops ? Math.min(length, HOP.length) : length;
      this.#sprites.set(piece.id, { piece, from, to, start, length: time });
    }
    this.#wake();
  }

  /** @param {string} id @param {number} dx @param {number} dy */
  drag(id, dx, dy) {
    this.#dragged = { id, dx, dy };
    this.#wake();
  }

  /** Lets go of the dragged piece, which goes on from where it is. */
  release() {
    const sprite = this.#sprites.get(this.#dragged?.id ?? "");
    if (sprite && this.#dragged) {
      const { to } = sprite;
      const from = { ...to, x: to.x + this.#dragged.dx, y: to.y + this.#dragged.dy };
      Object.assign(sprite, { from, start: performance.now(), length: 2 * HOP.length });
    }
    this.#dragged = null;
    this.#wake();
  }

  #wake() {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    const [canvas, now, scale] = [this.#canvas, performance.now(), devicePixelRatio];
    const width = Math.round(canvas.clientWidth * scale);
    const height = Math.round(canvas.clientHeight * scale);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    let moving = false;
    for (const [id, sprite] of this.#sprites) {
      const arrived = now >= sprite.start + sprite.length;
      moving ||= !arrived;
      if (arrived && sprite.leaving) this.#sprites.delete(id);
      else if (id !== this.#dragged?.id) drawPiece(pen, sprite.piece, poseAt(sprite, now));
    }
    const held = this.#sprites.get(this.#dragged?.id ?? "");
    if (held && this.#dragged) {
      const { dx, dy } = this.#dragged;
      drawPiece(pen, held.piece, { ...held.to, x: held.to.x + dx, y: held.to.y + dy });
    }
    this.#frame = 0;
    if (moving) this.#wake();
  }
}

/** @param {CanvasRenderingContext2D} pen @param {Piece} piece @param {Pose} pose */
function drawPiece(pen, piece, { x, y, w, h, angle, alpha }) {
  if (alpha <= 0 || w <= 0) return;
  const [scale, image] = [devicePixelRatio, bitmap(piece.deck, piece.face, piece.w, piece.dim)];
  pen.globalAlpha = alpha;
  if (!angle && w === piece.w) {
    // On whole pixels a face stays sharp, and is quick to copy.
    pen.resetTransform();
    pen.drawImage(
      image,
      Math.round((x - w * MARGIN) * scale),
      Math.round((y - w * MARGIN) * scale),
    );
  }
  pen.setTransform(scale, 0, 0, scale, (x + w / 2) * scale, (y + h / 2) * scale);
  pen.rotate(angle);
  if (angle || w !== piece.w) {
    const [across, down] = [w * (1 + 2 * MARGIN), h + 2 * w * MARGIN];
    pen.drawImage(image, -across / 2, -down / 2, across, down);
  }
  if (!piece.ring) return;
  Object.assign(pen, { strokeStyle: "#ff9d23", lineWidth: Math.max(3, w / 24) });
  pen.beginPath();
  pen.roundRect(-w / 2, -h / 2, w, h, w * 0.09);
  pen.stroke();
}
