// The package gives the bytes and diagnostics that the native command does.
// SPRY_BUILD is the command's folder, and SPRY_SHADERS has the folders to search, divided as in PATH.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { type Diagnostic, load, type Options, type Result } from 'spry';

const spry = await load();
const command = join(process.env.SPRY_BUILD ?? 'build', 'spry');
const folders = (process.env.SPRY_SHADERS ?? 'tests').split(delimiter);

const SHADER = /\.(vert|tesc|tese|geom|frag|comp|task|mesh|rgen|rint|rahit|rchit|rmiss|rcall|glsl|hlsl|wgsl)$/;
/** Flags that choose the command's output, which here is chosen by the function that is called. */
const OUTPUT_FLAG = /^-([SEi]|fsyntax-only)$/;

interface Outcome {
    output: unknown;
    diagnostics: unknown[];
}

/** The command's arguments for one kind of output, and the same from the package. */
interface Route {
    before: string[];
    run: (input: Buffer, options: Options) => Outcome;
    read: (output: Buffer) => unknown;
}

/** The command counts columns in bytes. */
function asInCommand({ sourceLine, ...diagnostic }: Diagnostic): object {
    const notes = diagnostic.notes.map(asInCommand);
    const { severity, code, message, file, line, column } = diagnostic;
    const before = column === undefined ? undefined : Buffer.byteLength(sourceLine?.slice(0, column - 1) ?? '');
    return { severity, code, message, file, line, before, notes };
}

function fromCommand({ severity, code, message, file, line, column, notes }: Diagnostic): object {
    return { severity, code, message, file, line, before: column && column - 1, notes: notes.map(fromCommand) };
}

function outcome<Output>(result: Result<Output>, output: (success: Output) => unknown): Outcome {
    return { output: result.ok ? output(result) : undefined, diagnostics: result.diagnostics.map(asInCommand) };
}

function compiling(...flags: string[]): Route {
    return {
        before: flags,
        run: (input, options) => {
            const result = spry.compile(input, { ...options, flags: [...flags, ...(options.flags ?? [])] });
            return outcome(result, ({ words }) => Buffer.from(words.buffer));
        },
        read: (output) => output,
    };
}

function translating(target: string): Route {
    return {
        before: [`--emit=${target}`],
        run: (input, options) => outcome(spry.translate(input, target, options), ({ text }) => text),
        read: String,
    };
}

const reflecting: Route = {
    before: ['reflect', '--json'],
    run: (input, options) => outcome(spry.reflect(input, options), ({ reflection }) => reflection),
    read: (output) => JSON.parse(String(output)) as unknown,
};

function runCommand(route: Route, path: string, flags: string[]): Outcome {
    const { status, stdout, stderr, error } = spawnSync(
        command,
        [...route.before, ...flags, '-fdiagnostics-format=json', path, '-o', '-'],
        { maxBuffer: Infinity },
    );
    assert.ifError(error);
    const lines = String(stderr)
        .split('\n')
        .filter((line) => line !== '');
    const diagnostics = lines.map((line) => fromCommand(JSON.parse(line) as Diagnostic));
    return { output: status === 0 ? route.read(stdout) : undefined, diagnostics };
}

/** From the directives that tests/README.md describes. A shader for another command gets none. */
function flagsOf(source: string): string[] {
    const values = (key: string): string[] =>
        [...source.matchAll(new RegExp(`// ${key}: (.*?)(?= // |$)`, 'gm'))].flatMap((match) => match[1] ?? []);
    if (values('command').length > 0) return [];
    const flags = values('flags').flatMap((value) => value.trim().split(/\s+/));
    if (flags.some((flag) => flag.startsWith('--emit'))) return flags.filter((flag) => flag.startsWith('--target'));
    const targets = values('target').map((target) => `--target-env=${target.trim()}`);
    return [...targets, ...flags.filter((flag) => !OUTPUT_FLAG.test(flag))];
}

const include = (path: string): Buffer | undefined => (existsSync(path) ? readFileSync(path) : undefined);

for (const folder of folders) {
    await test(`the same as the command in ${folder}`, (context) => {
        const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => SHADER.test(name));
        const others = [compiling('-gVS'), compiling('-Os'), reflecting, ...spry.targets.map(translating)];
        const differences: string[] = [];
        let runs = 0;
        let outputs = 0;

        function compare(route: Route, name: string): boolean {
            const input = readFileSync(name);
            const flags = flagsOf(String(input));
            const ours = route.run(input, { name, flags, include });
            if (!isDeepStrictEqual(ours, runCommand(route, name, flags)))
                differences.push([...route.before, ...flags, name].join(' '));
            runs++;
            outputs += Number(ours.output !== undefined);
            return ours.output !== undefined;
        }

        // Each shader that compiles is also optimised, and takes its turn at one of the other outputs.
        for (const [index, name] of names.sort().entries()) {
            if (!compare(compiling(), join(folder, name))) continue;
            compare(compiling('-O'), join(folder, name));
            compare(others[index % others.length] as Route, join(folder, name));
        }
        context.diagnostic(`${names.length} shaders, ${runs} runs, ${outputs} outputs, ${differences.length} differ`);
        assert.ok(outputs > 0);
        assert.deepEqual(differences, []);
    });
}
