// Answers looks with RapidOCR's models, in a worker. It holds no rules: Python says where to look.
// scorer/photo/computer/recogniser.py does the same on a computer.
const INK = 0.3; // the finder's confidence at which a pixel is text
const MOST_THREADS = 4;
const LEAST_SCORE = 0.4;
const MARGIN = 1.6; // the finder marks only the core of a line

let ort, finder, reader, letters;
let halvings = [];

// Left to the garbage collector, large arrays pile up by the hundred megabytes.
const free = (...arrays) => arrays.forEach(({ buffer }) => buffer.transfer?.(0));

async function download(root) {
  const get = async (name) => {
    const answer = await fetch(root + name);
    if (!answer.ok) throw new Error(`${name} did not arrive.`);
    return answer;
  };
  const { script, pieces, ...rest } = await (await get("recogniser/index.json")).json();
  const all = Object.values(pieces).flat();
  const files = {};
  // A busy phone is slow with pieces that it has kept, too, but that is no download to tell of.
  const missing = await (await get("recogniser/missing")).json();
  let done = 0;
  for (const [name, ofFile] of Object.entries(pieces)) {
    const blobs = [];
    for (const piece of ofFile) {
      blobs.push(await (await get(piece)).blob());
      done += 1;
      if (missing.length) postMessage({ fetched: done / all.length });
    }
    files[name] = new Blob(blobs);
  }
  return { files, ort: await import(root + script), ...rest };
}

async function start(root) {
  const fetched = await download(root).catch((cause) => Promise.reject(new Error("download", { cause })));
  const bytes = async (name) => new Uint8Array(await fetched.files[name].arrayBuffer());
  ({ ort, letters } = fetched);
  const numThreads = crossOriginIsolated ? Math.min(navigator.hardwareConcurrency, MOST_THREADS) : 1;
  const wasmBinary = await bytes("runtime");
  Object.assign(ort.env.wasm, { numThreads, wasmBinary });
  const session = (model) => ort.InferenceSession.create(model).finally(() => free(model));
  finder = await session(await bytes("finder"));
  reader = await session(await bytes("reader"));
  free(wasmBinary);
}

// A part of an image on a canvas of this size. It is kept off the graphics chip, to be read quickly.
function drawn(image, part, width, height) {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d", { willReadFrequently: true }).drawImage(image, ...part, 0, 0, width, height);
  return canvas;
}

function halved(image) {
  const [width, height] = [image.width, image.height].map((side) => Math.max(side >> 1, 1));
  return drawn(image, [0, 0, 2 * width, 2 * height], width, height).transferToImageBitmap();
}

// Only the pixels around a quad are unpacked. A copy of them all would linger as garbage.
function around(image, quad) {
  const [[left, wide], [top, tall]] = [image.width, image.height].map((side, axis) => {
    const numbers = quad.filter((_, n) => n % 2 === axis);
    const within = (number) => Math.min(Math.max(Math.floor(number), 0), side - 1);
    const first = within(Math.min(...numbers) - 3);
    return [first, within(Math.max(...numbers) + 3) - first + 1];
  });
  const canvas = drawn(image, [left, top, wide, tall], wide, tall);
  const { data } = canvas.getContext("2d").getImageData(0, 0, wide, tall);
  canvas.width = 0;
  return { data, wide, tall, corners: quad.map((number, n) => number - (n % 2 ? top : left)) };
}

// The four weights of a bicubic sample. Small print is read better so than with two.
function weigh(into, t) {
  into[0] = ((-t + 2) * t - 1) * t * 0.5;
  into[1] = ((3 * t - 5) * t * t + 2) * 0.5;
  into[2] = ((-3 * t + 4) * t + 1) * t * 0.5;
  into[3] = (t - 1) * t * t * 0.5;
}

// The look's part of the photo as the models take it: blue, green and red planes, from -1 to 1.
function cut({ quad, width, height }) {
  const shrink = Math.min(Math.hypot(quad[2] - quad[0], quad[3] - quad[1]) / width, Math.hypot(quad[6] - quad[0], quad[7] - quad[1]) / height);
  const level = Math.min(Math.floor(Math.log2(Math.max(shrink * 1.2, 1))), 5);
  while (halvings.length <= level) halvings.push(halved(halvings.at(-1)));
  const { data, wide, tall, corners } = around(halvings[level], quad.map((number) => number / 2 ** level));
  const [ax, ay, bx, by, cx, cy, dx, dy] = corners;
  const plane = width * height;
  const planes = new Float32Array(3 * plane).fill(-1);
  const [across, down, columns] = [new Float64Array(4), new Float64Array(4), new Int32Array(4)];
  for (let row = 0; row < height; row++) {
    const v = (row + 0.5) / height;
    const [leftX, leftY, rightX, rightY] = [ax + (dx - ax) * v, ay + (dy - ay) * v, bx + (cx - bx) * v, by + (cy - by) * v];
    for (let column = 0; column < width; column++) {
      const u = (column + 0.5) / width;
      const x = leftX + (rightX - leftX) * u - 0.5;
      const y = leftY + (rightY - leftY) * u - 0.5;
      if (x < -0.5 || y < -0.5 || x > wide - 0.5 || y > tall - 0.5) continue;
      const x0 = Math.floor(x) | 0;
      const y0 = Math.floor(y) | 0;
      weigh(across, x - x0);
      weigh(down, y - y0);
      for (let i = 0; i < 4; i++) columns[i] = 4 * Math.min(Math.max(x0 + i - 1, 0), wide - 1);
      let red = 0, green = 0, blue = 0;
      for (let j = 0; j < 4; j++) {
        const start = 4 * Math.min(Math.max(y0 + j - 1, 0), tall - 1) * wide;
        for (let i = 0; i < 4; i++) {
          const at = start + columns[i];
          const weight = across[i] * down[j];
          red += data[at] * weight;
          green += data[at + 1] * weight;
          blue += data[at + 2] * weight;
        }
      }
      const to = row * width + column;
      planes[to] = blue / 127.5 - 1;
      planes[to + plane] = green / 127.5 - 1;
      planes[to + 2 * plane] = red / 127.5 - 1;
    }
  }
  return new ort.Tensor("float32", planes, [1, 3, height, width]);
}

// Each patch of touching pixels that are text.
function* patches(ink, width) {
  const seen = new Uint8Array(ink.length);
  for (let first = 0; first < ink.length; first++) {
    if (seen[first] || ink[first] <= INK) continue;
    const patch = [first];
    seen[first] = 1;
    for (const at of patch) {
      for (let step = at % width ? -1 : 0; step <= ((at + 1) % width ? 1 : 0); step++) {
        for (let near = at + step - width; near <= at + step + width; near += width) {
          if (ink[near] > INK && !seen[near]) (seen[near] = 1), patch.push(near);
        }
      }
    }
    yield patch;
  }
}

// The rectangle around a patch, along its longest axis, with its corners clockwise.
function boxOf(patch, width) {
  const mean = (of) => patch.reduce((sum, at) => sum + of(at % width, Math.floor(at / width)), 0) / patch.length;
  const [midX, midY] = [mean((x) => x), mean((x, y) => y)];
  const angle = Math.atan2(2 * mean((x, y) => (x - midX) * (y - midY)), mean((x, y) => (x - midX) ** 2 - (y - midY) ** 2)) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  let [left, right, top, bottom] = [0, 0, 0, 0];
  for (const at of patch) {
    const [x, y] = [(at % width) - midX, Math.floor(at / width) - midY];
    const [u, v] = [x * cos + y * sin, y * cos - x * sin];
    [left, right, top, bottom] = [Math.min(left, u), Math.max(right, u), Math.min(top, v), Math.max(bottom, v)];
  }
  const [long, short] = [right - left + 1, bottom - top + 1];
  if (short < 3) return null;
  const pad = 0.5 + (MARGIN * long * short) / (2 * (long + short));
  const corners = [[left - pad, top - pad], [right + pad, top - pad], [right + pad, bottom + pad], [left - pad, bottom + pad]];
  return corners.map(([u, v]) => [midX + 0.5 + u * cos - v * sin, midY + 0.5 + u * sin + v * cos].map((n) => Math.round(n * 10) / 10));
}

function boxesIn({ data, dims }) {
  const firm = [...patches(data, dims[3])].filter((patch) => patch.reduce((sum, at) => sum + data[at], 0) / patch.length > LEAST_SCORE + 0.1);
  return { boxes: firm.map((patch) => boxOf(patch, dims[3])).filter(Boolean) };
}

// The likeliest letter at each step, without repeats and blanks.
function textIn({ data, dims: [, steps, kinds] }) {
  let [text, sum, count, last] = ["", 0, 0, 0];
  for (let start = 0; start < steps * kinds; start += kinds) {
    let best = 0;
    for (let kind = 1; kind < kinds; kind++) if (data[start + kind] > data[start + best]) best = kind;
    if (best && best !== last) (text += letters[best - 1] ?? " "), (sum += data[start + best]), count++;
    last = best;
  }
  return { text, confidence: count ? sum / count : 0 };
}

async function answer(look) {
  const finding = look.job === "find";
  const x = cut(look);
  const [output] = Object.values(await (finding ? finder : reader).run({ x }));
  postMessage({ step: look.width * look.height * (finding ? 1 : 4) });
  const found = (finding ? boxesIn : textIn)(output);
  free(x.data, output.data);
  return found;
}

onmessage = async ({ data }) => {
  try {
    if (data.root) await start(data.root);
    if ("photo" in data) {
      for (const halving of halvings) halving.close();
      halvings = data.photo ? [data.photo] : [];
    }
    const answers = [];
    for (const look of data.looks ?? []) answers.push(await answer(look));
    postMessage({ answers });
  } catch (error) {
    console.error(error);
    postMessage({ failed: error.message || "unknown" });
  }
};
