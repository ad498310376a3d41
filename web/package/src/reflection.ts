// The JSON of `spry reflect --json` and of `--emit-reflection`. A number that the module does not give is absent.
import type { Stage } from './types.js';

export interface Typed {
    name: string;
    /** As GLSL spells it, such as `mat3x4` or `Light[8]`. */
    type: string;
    /** Each dimension, from the outermost. A length of 0 is set at run time. */
    array?: { length?: number; stride: number }[];
    /** The `id` of an element of `structs`. */
    struct?: number;
}

export interface Varying extends Typed {
    builtin?: string;
    location?: number;
    component?: number;
    /** 1 for the second source of a dual-source blend. */
    index?: number;
}

export interface EntryPoint {
    name: string;
    stage: Stage;
    workgroup_size?: (number | null)[];
    /** The ids of the specialization constants that set the size. */
    workgroup_size_ids?: (number | null)[];
    /** An index into the module's `push_constants`. */
    push_constants?: number;
    /** Indices into the module's `descriptors`. */
    descriptors: number[];
    inputs: Varying[];
    outputs: Varying[];
}

export interface Descriptor extends Typed {
    set?: number;
    binding?: number;
    /** A `VkDescriptorType` in lower case. */
    kind:
        | 'sampler'
        | 'combined_image_sampler'
        | 'sampled_image'
        | 'storage_image'
        | 'uniform_texel_buffer'
        | 'storage_texel_buffer'
        | 'uniform_buffer'
        | 'storage_buffer'
        | 'input_attachment'
        | 'acceleration_structure'
        | 'tensor';
    /** 0 if the pipeline chooses it. */
    count?: number;
    /** A `VkShaderStageFlags`. */
    stages: number;
    access: 'none' | 'read' | 'write' | 'read_write';
    input_attachment?: number;
    /** Such as `VK_FORMAT_R32_UINT`. */
    format?: string;
}

export interface PushConstants extends Typed {
    offset: number;
    size: number;
    stages: number;
}

export interface SpecConstant extends Typed {
    id: number;
    /** Null if it is not finite. */
    default: number | boolean | null;
}

export interface Member extends Typed {
    offset?: number;
    size?: number;
    location?: number;
    matrix_stride?: number;
    row_major?: boolean;
}

export interface Struct {
    name: string;
    id: number;
    size?: number;
    members: Member[];
}

/** A module's interface. */
export interface Reflection {
    spirv_version: string;
    vulkan_version: string;
    extensions: string[];
    features: { name: string; structure: string }[];
    entry_points: EntryPoint[];
    descriptors: Descriptor[];
    push_constants: PushConstants[];
    spec_constants: SpecConstant[];
    structs: Struct[];
}

/** A resource of the input. */
export interface EmittedOrigin {
    name: string;
    set: number;
    binding: number;
}

export interface EmittedResource {
    /** What the API finds it by: in GLSL, a buffer's block name. */
    name: string;
    kind:
        | 'uniform_buffer'
        | 'storage_buffer'
        | 'push_constants'
        | 'texture'
        | 'sampler'
        | 'combined_sampler'
        | 'storage_image'
        | 'acceleration_structure'
        | 'shader_record'
        | 'draw_parameters'
        | 'workgroup_count'
        | 'argument_buffer'
        | 'buffer_sizes';
    group: number;
    binding: number;
    /** Of a storage buffer or image. */
    is_writable?: boolean;
    origin: EmittedOrigin;
    /** What a texture was combined with. */
    sampler?: EmittedOrigin;
    /** Metal: the argument buffer that holds it. */
    argument_buffer?: string;
    /** Metal: where its length goes among the `buffer_sizes`. */
    size_index?: number;
}

/** Where each thing went in written source. */
export interface Emitted {
    entry_point: string;
    /** What a tessellation shader says about the patch, for the other stage's `--tessellation`. */
    tessellation?: string;
    /** The default size. A number that is computed from specialization constants is 0. */
    workgroup_size?: number[];
    workgroup_size_ids?: (number | null)[];
    resources: EmittedResource[];
    ports: { name: string; location: number; is_output: boolean }[];
    constants: { name: string; id: number }[];
}
