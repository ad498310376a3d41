// The build bundles shaders as text.
declare module '*.frag' {
    const text: string;
    export default text;
}

declare module '*.comp' {
    export { default } from '*.frag';
}

declare module '*.hlsl' {
    export { default } from '*.frag';
}

declare module '*.wgsl' {
    export { default } from '*.frag';
}
