import cells from './examples/cells.wgsl';
import dusk from './examples/dusk.frag';
import particles from './examples/particles.comp';
import spheres from './examples/spheres.hlsl';
import type { State } from './link.js';

const PLAIN = { stage: 'frag', entryPoint: '', flags: '', targetFlags: '' };

export const FIRST_EXAMPLE: State = { ...PLAIN, source: dusk, language: 'glsl', view: 'wgsl' };

export const EXAMPLES = new Map<string, State>([
    ['Dusk (GLSL)', FIRST_EXAMPLE],
    ['Spheres (HLSL)', { ...PLAIN, source: spheres, language: 'hlsl', view: 'msl3.0' }],
    ['Cells (WGSL)', { ...PLAIN, source: cells, language: 'wgsl', view: 'listing' }],
    ['Particles (GLSL compute)', { ...PLAIN, source: particles, language: 'glsl', stage: 'comp', view: 'reflection' }],
]);
