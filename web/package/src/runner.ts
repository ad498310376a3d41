import { Instance } from './instance.js';

/** WebAssembly's memory never shrinks, so an instance that has grown past this is not kept. */
const KEPT_MEMORY_BYTES = 64 << 20;

/**
 * Lends one instance to each call in turn. After a call that threw, and for a call made by an include callback, there
 * is none to lend, and a new one is made.
 */
export class Runner {
    readonly #module: WebAssembly.Module;
    #idle: Instance | undefined;

    constructor(module: WebAssembly.Module) {
        this.#module = module;
    }

    use<Value>(work: (instance: Instance) => Value): Value {
        const instance = this.#idle ?? new Instance(this.#module);
        this.#idle = undefined;
        const value = work(instance);
        if (instance.memoryBytes <= KEPT_MEMORY_BYTES) this.#idle = instance;
        return value;
    }
}
