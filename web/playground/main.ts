// The page: its controls, and what follows a change to them.
import { load } from 'spry';
import { type Analysis, analyze, type Output, type Picture } from './analysis.js';
import { createOutputEditor, createSourceEditor, setOutput, setText } from './editors.js';
import { EXAMPLES, FIRST_EXAMPLE } from './examples.js';
import { decodeState, encodeState, type State } from './link.js';
import { showProblems } from './problems.js';
import { Viewer } from './viewer.js';

/** The driver's compiler and the address bar wait for a pause in the typing. spry does not. */
const PAUSE_MILLISECONDS = 150;
const NOTICE_MILLISECONDS = 1500;

const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const control = (id: string): HTMLInputElement => element(id) as HTMLInputElement;

const controls = {
    language: control('language'),
    stage: control('stage'),
    entryPoint: control('entry-point'),
    flags: control('flags'),
    view: control('view'),
    targetFlags: control('target-flags'),
};
const controlNames = Object.keys(controls) as (keyof typeof controls)[];

const spry = await load().catch((error: unknown) => {
    showStatus('error', `The compiler did not load. ${String(error)}`);
    throw error;
});
const source = createSourceEditor(element('source'), () => {
    queueMicrotask(update);
});
const output = createOutputEditor(element('output'));
const viewer = new Viewer(element('picture') as HTMLCanvasElement, element('picture-note'), element('pause'));

let currentOutput: Output | undefined;
/** That of the last source that compiled, until it is shown. */
let pending: { picture: Picture } | undefined;
let pauseTimer: number | undefined;

function readState(): State {
    const settings = Object.fromEntries(controlNames.map((name) => [name, controls[name].value]));
    return { ...settings, source: source.state.doc.toString() } as State;
}

function writeState(state: State): void {
    for (const name of controlNames) controls[name].value = state[name];
    controls.view.value ||= 'listing'; // a link may name a target that this build lacks
    setText(source, state.source);
    pending = { picture: 'The picture appears once the shader compiles.' };
    update();
    showPicture();
}

function showStatus(kind: 'error' | 'warning' | '', text: string): void {
    const status = element('status');
    status.className = kind;
    if (status.textContent !== text) status.textContent = text; // or a screen reader would say it again
}

function showSummary({ diagnostics, success }: Analysis): void {
    const severity = success ? 'warning' : 'error';
    const count = diagnostics.filter((diagnostic) => diagnostic.severity === severity).length;
    if (count === 0) showStatus('', 'No problems');
    else showStatus(severity, `${count} ${severity}${count === 1 ? '' : 's'}`);
    // The browser's clock is too coarse to say more.
    const time = success && success.milliseconds >= 1 ? success.milliseconds.toFixed(0) : 'under 1';
    element('timing').textContent = success ? `Compiled in ${time} ms` : '';
}

function showPicture(): void {
    if (!pending) return;
    element('picture-pane').hidden = pending.picture === undefined;
    viewer.show(pending.picture ?? '');
    pending = undefined;
}

async function updateAddress(): Promise<void> {
    history.replaceState(null, '', `#${await encodeState(readState())}`);
}

/** While the source has errors, the last output and picture stay. */
function update(): void {
    const state = readState();
    if (EXAMPLES.get(control('example').value)?.source !== state.source) control('example').value = '';
    controls.stage.disabled = state.language === 'wgsl';
    controls.entryPoint.placeholder = state.language === 'wgsl' ? 'all' : 'main';
    element('target-flags-label').hidden = !spry.targets.includes(state.view);

    const analysis = analyze(spry, state);
    showProblems(source, element('problems'), analysis.diagnostics);
    showSummary(analysis);
    currentOutput = analysis.success?.output;
    if (currentOutput) setOutput(output, currentOutput.text, currentOutput.syntax);
    element('output').classList.toggle('stale', !currentOutput);
    control('copy').disabled = control('save').disabled = !currentOutput?.file;

    pending = analysis.success ?? pending;
    clearTimeout(pauseTimer);
    pauseTimer = window.setTimeout(() => {
        showPicture();
        void updateAddress();
    }, PAUSE_MILLISECONDS);
}

async function openAddress(): Promise<void> {
    const state = location.hash ? await decodeState(location.hash.slice(1)) : FIRST_EXAMPLE;
    const apology = '// This link is damaged. Was all of it copied?\n';
    writeState(state ?? { ...FIRST_EXAMPLE, source: apology });
}

/** It is a new entry in the history, so Back returns to what was typed. */
function openExample(): void {
    const example = EXAMPLES.get(control('example').value);
    if (!example) return;
    void updateAddress().then(() => {
        history.pushState(null, '');
    });
    writeState(example);
}

function makeCopyButton(button: HTMLElement, text: () => Promise<string> | string): void {
    const label = button.textContent;
    async function copy(): Promise<void> {
        try {
            // Safari takes a promise of text during the click, but no text after it.
            const blob = Promise.resolve(text()).then((content) => new Blob([content], { type: 'text/plain' }));
            await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
            button.textContent = 'Copied';
        } catch {
            button.textContent = 'Not allowed';
        }
        setTimeout(() => (button.textContent = label), NOTICE_MILLISECONDS);
    }
    button.addEventListener('click', () => void copy());
}

function saveOutput(): void {
    if (!currentOutput?.file) return;
    const href = URL.createObjectURL(new Blob([currentOutput.file.content]));
    Object.assign(document.createElement('a'), { href, download: currentOutput.file.name }).click();
    URL.revokeObjectURL(href);
}

element('version').textContent = `spry ${spry.version}`;
element('targets').append(...spry.targets.map((target) => new Option(target)));
element('example').append(...[...EXAMPLES.keys()].map((name) => new Option(name)));

for (const name of controlNames) controls[name].addEventListener('input', update);
element('example').addEventListener('change', openExample);
element('save').addEventListener('click', saveOutput);
makeCopyButton(element('copy'), () => currentOutput?.text ?? '');
makeCopyButton(element('share'), () => updateAddress().then(() => location.href));
addEventListener('popstate', () => {
    clearTimeout(pauseTimer);
    void openAddress();
});

await openAddress();
