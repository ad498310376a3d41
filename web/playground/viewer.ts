// The live picture: its canvas, its clock and its pointer.
import type { Drawable } from './analysis.js';
import { Scene } from './scene.js';

const CHEQUERS_A_SIDE = 8;
const LIGHT = [230, 230, 230, 255];
const DARK = [60, 60, 60, 255];
/** Past this, a dense screen costs more than it shows. */
const MOST_PIXEL_RATIO = 2;

function bindChequers(gl: WebGL2RenderingContext): void {
    const side = [...Array(CHEQUERS_A_SIDE).keys()];
    const texels = Uint8Array.from(side.flatMap((y) => side.flatMap((x) => ((x + y) % 2 ? DARK : LIGHT))));
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, side.length, side.length, 0, gl.RGBA, gl.UNSIGNED_BYTE, texels);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    gl.generateMipmap(gl.TEXTURE_2D);
}

export class Viewer {
    readonly #canvas: HTMLCanvasElement;
    readonly #note: HTMLElement;
    readonly #pause: HTMLElement;
    readonly #gl: WebGL2RenderingContext | null;
    #shown: Drawable | string = '';
    #scene: Scene | undefined;
    #awaitsFrame = false;
    #isPaused = false;
    #seconds = 0;
    #lastTick: number | undefined;
    /** From 0 to 1. */
    #pointer = { x: 0.5, y: 0.5 };

    constructor(canvas: HTMLCanvasElement, note: HTMLElement, pause: HTMLElement) {
        this.#canvas = canvas;
        this.#note = note;
        this.#pause = pause;
        this.#gl = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
        if (this.#gl) bindChequers(this.#gl);
        this.#setPaused(matchMedia('(prefers-reduced-motion)').matches);
        this.#listen();
    }

    /** A string is shown in place of a picture. */
    show(shown: Drawable | string): void {
        this.#shown = shown;
        this.#scene?.dispose();
        const made = typeof shown === 'string' ? shown : this.#makeScene(shown);
        this.#scene = typeof made === 'string' ? undefined : made;
        this.#note.textContent = typeof made === 'string' ? made : '';
        this.#note.hidden = this.#scene !== undefined;
        this.#pause.hidden = !this.#scene?.isAnimated;
        this.#requestFrame();
    }

    /** Or says why there can be none. */
    #makeScene(drawable: Drawable): Scene | string {
        if (!this.#gl || this.#gl.isContextLost()) return 'The picture needs WebGL 2, which is off.';
        try {
            return new Scene(this.#gl, drawable);
        } catch (error) {
            return (error as Error).message;
        }
    }

    #listen(): void {
        const canvas = this.#canvas;
        new ResizeObserver(this.#requestFrame.bind(this)).observe(canvas);
        this.#pause.addEventListener('click', () => {
            this.#setPaused(!this.#isPaused);
        });
        canvas.addEventListener('pointermove', ({ clientX, clientY }) => {
            const { left, top, width, height } = canvas.getBoundingClientRect();
            this.#pointer = { x: (clientX - left) / width, y: (clientY - top) / height };
            this.#requestFrame();
        });
        // A shader that runs too long loses the context. The next edit draws again, and the same shader is not retried.
        canvas.addEventListener('webglcontextlost', (event) => {
            event.preventDefault();
            this.show('The graphics driver stopped drawing. Edit the shader to try again.');
        });
        canvas.addEventListener('webglcontextrestored', () => {
            bindChequers(this.#gl as WebGL2RenderingContext);
            this.show(this.#shown);
        });
    }

    #setPaused(isPaused: boolean): void {
        this.#isPaused = isPaused;
        this.#pause.textContent = isPaused ? 'Play' : 'Pause';
        this.#requestFrame();
    }

    #requestFrame(): void {
        if (!this.#awaitsFrame) requestAnimationFrame(this.#draw.bind(this));
        this.#awaitsFrame = true;
    }

    #draw(now: number): void {
        this.#awaitsFrame = false;
        const isRunning = this.#scene?.isAnimated && !this.#isPaused && this.#canvas.clientWidth > 0;
        if (isRunning) this.#seconds += (now - (this.#lastTick ?? now)) / 1000;
        this.#lastTick = isRunning ? now : undefined;

        const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
        const width = Math.round(this.#canvas.clientWidth * ratio);
        const height = Math.round(this.#canvas.clientHeight * ratio);
        if (this.#canvas.width !== width || this.#canvas.height !== height)
            Object.assign(this.#canvas, { width, height });
        this.#gl?.viewport(0, 0, width, height);
        this.#gl?.clear(this.#gl.COLOR_BUFFER_BIT);
        this.#scene?.draw({
            resolution: [width, height, 1],
            time: [this.#seconds],
            mouse: [this.#pointer.x * width, this.#pointer.y * height],
        });
        if (isRunning) this.#requestFrame();
    }
}
