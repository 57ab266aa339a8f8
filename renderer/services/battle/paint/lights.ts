import { INK, mix } from '../../../canvas/colors';
import { newSheet, paintHaze } from '../../../canvas/glow';

/** Pictures of light, each painted once for a colour. Without a GPU, copying one is far cheaper than a gradient. */
type Light = (color: string) => OffscreenCanvas;

function light(
  width: number,
  height: number,
  paint: (sheet: OffscreenCanvasRenderingContext2D, color: string) => void,
): Light {
  const known = new Map<string, OffscreenCanvas>();
  return (color) => {
    let canvas = known.get(color);
    if (!canvas) {
      const sheet = newSheet(width, height);
      paint(sheet, color);
      known.set(color, (canvas = sheet.canvas));
    }
    return canvas;
  };
}

/** A tracer or an engine's plume: white hot at its right end, and fading to a point at its left. */
export const streakOf = light(96, 24, (sheet, color) => {
  sheet.globalCompositeOperation = 'lighter';
  sheet.filter = 'blur(1px)';
  for (const [tail, half, ink] of [
    [0, 10, `${color}50`],
    [4, 5.5, `${color}e0`],
    [36, 3, mix(color, '#ffffff', 0.85)],
  ] as const) {
    const fade = sheet.createLinearGradient(tail, 0, 84, 0);
    fade.addColorStop(0, `${color}00`);
    fade.addColorStop(1, ink);
    sheet.fillStyle = fade;
    sheet.beginPath();
    sheet.moveTo(tail, 12);
    sheet.ellipse(80, 12, 4 + half, half, 0, -Math.PI / 2, Math.PI / 2);
    sheet.fill();
  }
});

function paintRim(sheet: OffscreenCanvasRenderingContext2D, color: string): void {
  const rim = sheet.createRadialGradient(96, 96, 0, 96, 96, 96);
  rim.addColorStop(0.45, `${color}00`);
  rim.addColorStop(0.78, `${color}28`);
  rim.addColorStop(0.92, `${color}80`);
  rim.addColorStop(0.97, color);
  rim.addColorStop(1, `${color}00`);
  sheet.fillStyle = rim;
  sheet.fillRect(0, 0, 192, 192);
}

/** A shield or a shock wave: clear in the middle and bright at the rim. */
export const bubbleOf = light(192, 192, paintRim);

/** The side of a shield that is hit, which is its right. */
export const crescentOf = light(192, 192, (sheet, color) => {
  paintRim(sheet, color);
  sheet.globalCompositeOperation = 'lighter';
  paintRim(sheet, color);
  const side = sheet.createLinearGradient(80, 0, 192, 0);
  side.addColorStop(0, '#00000000');
  side.addColorStop(0.6, '#00000050');
  side.addColorStop(1, '#000000');
  sheet.globalCompositeOperation = 'destination-in';
  sheet.fillStyle = side;
  sheet.fillRect(0, 0, 192, 192);
});

/** A lumpy puff of smoke. */
export const puffOf = light(96, 96, (sheet, color) => {
  sheet.globalAlpha = 0.55;
  for (let lump = 0; lump < 9; lump++) {
    const far = lump === 0 ? 0 : 19 + 7 * Math.sin(lump * 5.1);
    paintHaze(sheet, 48 + Math.cos(lump * 2.4) * far, 48 + Math.sin(lump * 2.4) * far, 22, color);
  }
});

/** A ragged ball of fire. Its billows cool from the colour in the middle to red at the rim. */
export const fireballOf = light(128, 128, (sheet, color) => {
  const billows = 70;
  for (let billow = billows; billow > 0; billow--) {
    const far = Math.sqrt(billow / billows) * (38 + 12 * Math.sin(billow * 7.3));
    const [x, y] = [64 + Math.cos(billow * 2.4) * far, 64 + Math.sin(billow * 2.4) * far];
    const heat = billow % 3 === 0 ? INK.flame : color;
    sheet.globalAlpha = 1 - far / 80;
    paintHaze(sheet, x, y, 19 - far * 0.13, mix(heat, '#b01c04', far / 52));
  }
});
