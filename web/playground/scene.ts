// One fragment shader as a WebGL 2 program, with what it reads.
import type { EmittedResource, Reflection } from 'spry';
import type { Drawable } from './analysis.js';

/** The members of uniform blocks and push constants that the page fills. The others are zero. */
export type Uniforms = Record<'resolution' | 'time' | 'mouse', number[]>;

interface Field {
    name: keyof Uniforms;
    /** In floats. */
    offset: number;
    count: number;
}

interface Block {
    buffer: WebGLBuffer;
    floats: Float32Array;
    fields: Field[];
}

const FLOAT_BYTES = 4;
const FLOATS = /^(float|vec[234])$/;
/** Also as other sites spell them, as in `iTime` and `u_time`. */
const UNIFORM_NAME = /^(?:i|u_?)?(resolution|time|mouse)$/i;

/** For one pixel, in all of its loops. */
const MOST_ITERATIONS = 16_384;

// spry writes each input, and the head of each loop, on a line of its own.
const INPUT = /^((?:\w+ )*)in (\w+) (\w+);/gm;
const LOOP_HEAD = /^ *(?:(?:for|while) \(.*\)|do) \{$/gm;

/** A loop that is half typed often has no end, and would hang the page or reset the graphics driver. */
function withBoundedLoops(text: string): string {
    return text
        .replace(/^precision highp int;$/m, '$& int playground_iterations = 0;')
        .replace(LOOP_HEAD, `$& if (++playground_iterations > ${MOST_ITERATIONS}) break;`);
}

/** One triangle covers the picture. Each input of floats gets the place in it, from 0 to 1, and the others zero. */
function vertexShaderFor(fragment: string): string {
    const inputs = [...fragment.matchAll(INPUT)].map(([, qualifiers = '', type = '', name = '']) => ({
        declaration: `${qualifiers}out ${type} ${name};`,
        assignment: `${name} = ${type}(${FLOATS.test(type) ? 'place' : '0'});`,
    }));
    return `#version 300 es
        ${inputs.map((input) => input.declaration).join('\n')}
        void main() {
            vec4 place = vec4(gl_VertexID % 2 * 2, gl_VertexID / 2 * 2, 0, 1);
            ${inputs.map((input) => input.assignment).join('\n')}
            gl_Position = vec4(place.xy * 2.0 - 1.0, 0, 1);
        }`;
}

/** A member with no name stands for the whole variable, as in WGSL's `var<uniform> time: f32`. */
function fieldsOf(reflection: Reflection, id: number | undefined, owner: string, start = 0): Field[] {
    const members = reflection.structs.find((struct) => struct.id === id)?.members ?? [];
    return members.flatMap(({ name, type, array, struct, offset = 0, size = 0 }) => {
        if (struct !== undefined && !array) return fieldsOf(reflection, struct, name, start + offset);
        const known = UNIFORM_NAME.exec(name || owner)?.[1]?.toLowerCase() as keyof Uniforms | undefined;
        if (!known || !FLOATS.test(type)) return [];
        return [{ name: known, offset: (start + offset) / FLOAT_BYTES, count: size / FLOAT_BYTES }];
    });
}

function fieldsOfResource({ reflection, entryPoint }: Drawable, { kind, origin }: EmittedResource): Field[] {
    const used = entryPoint.descriptors.map((index) => reflection.descriptors[index]);
    const block =
        kind === 'push_constants'
            ? reflection.push_constants[entryPoint.push_constants ?? 0]
            : used.find((descriptor) => descriptor?.set === origin.set && descriptor.binding === origin.binding);
    return fieldsOf(reflection, block?.struct, origin.name);
}

/** Returns the driver's log. The shader lasts as long as the program does. */
function attach(gl: WebGL2RenderingContext, program: WebGLProgram, stage: GLenum, text: string): string {
    const shader = gl.createShader(stage) as WebGLShader;
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    const log = gl.getShaderInfoLog(shader) ?? '';
    gl.deleteShader(shader);
    return log;
}

function link(gl: WebGL2RenderingContext, vertex: string, fragment: string): WebGLProgram {
    const program = gl.createProgram();
    const logs = [attach(gl, program, gl.VERTEX_SHADER, vertex), attach(gl, program, gl.FRAGMENT_SHADER, fragment)];
    gl.linkProgram(program);
    if (gl.getProgramParameter(program, gl.LINK_STATUS)) return program;
    const log = [...logs, gl.getProgramInfoLog(program)].join('');
    gl.deleteProgram(program);
    throw new Error(`WebGL 2 cannot draw this.\n${log.replaceAll('\0', '')}`);
}

export class Scene {
    /** Whether the picture changes with time. */
    readonly isAnimated: boolean;
    readonly #gl: WebGL2RenderingContext;
    readonly #program: WebGLProgram;
    readonly #blocks: Block[] = [];

    /** Throws if WebGL refuses the shader. */
    constructor(gl: WebGL2RenderingContext, drawable: Drawable) {
        this.#gl = gl;
        this.#program = link(gl, vertexShaderFor(drawable.text), withBoundedLoops(drawable.text));
        gl.useProgram(this.#program);
        for (const resource of drawable.emitted.resources)
            this.#addBlock(resource.name, fieldsOfResource(drawable, resource));
        this.#placeSamplers();
        this.isAnimated = this.#blocks.some(({ fields }) => fields.some(({ name }) => name === 'time'));
    }

    draw(uniforms: Uniforms): void {
        const gl = this.#gl;
        for (const [binding, { buffer, floats, fields }] of this.#blocks.entries()) {
            for (const { name, offset, count } of fields) floats.set(uniforms[name].slice(0, count), offset);
            gl.bindBufferBase(gl.UNIFORM_BUFFER, binding, buffer);
            gl.bufferData(gl.UNIFORM_BUFFER, floats, gl.DYNAMIC_DRAW);
        }
        gl.drawArrays(gl.TRIANGLES, 0, 3);
    }

    dispose(): void {
        for (const { buffer } of this.#blocks) this.#gl.deleteBuffer(buffer);
        this.#gl.deleteProgram(this.#program);
    }

    #addBlock(name: string, fields: Field[]): void {
        const gl = this.#gl;
        const index = gl.getUniformBlockIndex(this.#program, name);
        if (index === gl.INVALID_INDEX) return;
        const size = gl.getActiveUniformBlockParameter(this.#program, index, gl.UNIFORM_BLOCK_DATA_SIZE) as number;
        gl.uniformBlockBinding(this.#program, index, this.#blocks.length);
        this.#blocks.push({ buffer: gl.createBuffer(), floats: new Float32Array(size / FLOAT_BYTES), fields });
    }

    /** Unit 0 has the chequers. Samplers of different types may not share a unit, so the other types get empty ones. */
    #placeSamplers(): void {
        const gl = this.#gl;
        const types: number[] = [gl.SAMPLER_2D];
        for (let i = 0; i < (gl.getProgramParameter(this.#program, gl.ACTIVE_UNIFORMS) as number); i++) {
            const { name, type, size } = gl.getActiveUniform(this.#program, i) as WebGLActiveInfo;
            const location = gl.getUniformLocation(this.#program, name);
            if (!location) continue; // a member of a block
            if (!types.includes(type)) types.push(type);
            gl.uniform1iv(location, new Int32Array(size).fill(types.indexOf(type)));
        }
    }
}
