// The playground, in headless Chromium. The tests follow on from each other, as one visit.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { load } from 'spry';
import { launch, serve } from './browser.js';

const spry = await load();
const { server, origin } = await serve('build-web');
const browser = await launch();

const context = await browser.newContext({
    viewport: { width: 1000, height: 640 },
    reducedMotion: 'reduce', // the clock starts paused
    permissions: ['clipboard-read', 'clipboard-write'],
});
context.setDefaultTimeout(60_000);
const complaints: string[] = [];
context.on('weberror', (error) => complaints.push(error.error().message));
context.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));

const page = await context.newPage();
await page.goto(`${origin}/playground/index.html`);

const sourceOf = (on: Page): Promise<string[]> => on.locator('#source .cm-line').allTextContents();
const waitForText = (on: Page, selector: string, hasText: string | RegExp): Promise<void> =>
    on.locator(selector, { hasText }).first().waitFor();

/** The colours that the user sees at the middle of each quarter of the picture, in reading order. */
async function quarters(on: Page): Promise<number[][]> {
    const png = await on.locator('#picture').screenshot();
    return on.evaluate(
        async (bytes) => {
            const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
            const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
            canvas?.drawImage(image, 0, 0);
            const colourAt = (x: number, y: number): number[] => [
                ...(canvas?.getImageData(x * image.width, y * image.height, 1, 1).data.subarray(0, 3) ?? []),
            ];
            return [0.25, 0.75].flatMap((y) => [colourAt(0.25, y), colourAt(0.75, y)]);
        },
        [...png],
    );
}

/** The picture follows the text after a pause. */
async function expectPicture(on: Page, expected: number[][]): Promise<void> {
    const deadline = Date.now() + 30_000;
    let seen = await quarters(on);
    while (String(seen) !== String(expected) && Date.now() < deadline) seen = await quarters(on);
    assert.deepEqual(seen, expected);
}

async function replaceSource(text: string): Promise<void> {
    await page.getByLabel('Shader source').press('ControlOrMeta+a');
    await page.keyboard.insertText(text);
}

// Red grows to the right and green downwards, and 0.2 is 51 of 255.
const QUARTERS = [
    [0, 0, 51],
    [255, 0, 51],
    [0, 255, 51],
    [255, 255, 51],
];
const HEAD = `#version 450 // é😀
layout(push_constant) uniform Frame { float unused; vec2 resolution; };
layout(location = 0) out vec4 colour;
`;

await test('each example compiles, and those for fragments draw something', async () => {
    await waitForText(page, '#status', 'No problems');
    const names = await page.locator('#example option:not([hidden])').allTextContents();
    const languages = new Set<string>();
    for (const name of names) {
        await page.getByLabel('Open an example').selectOption(name);
        assert.equal(await page.locator('#status').textContent(), 'No problems');
        languages.add(await page.getByLabel('Language').inputValue());
        const isFragment = (await page.getByLabel('Stage').inputValue()) === 'frag';
        assert.equal(await page.locator('#picture').isVisible(), isFragment);
        assert.ok(await page.locator('#picture-note').isHidden());
        if (isFragment) assert.ok(new Set((await quarters(page)).map(String)).size > 1, name);
    }
    assert.deepEqual([...languages], ['glsl', 'hlsl', 'wgsl']);
});

await test('an error is marked as it is typed, and the keyboard reaches its fix', async () => {
    await page.getByLabel('Stage').selectOption('frag');
    await replaceSource(`${HEAD}void main() { colour = vec4(step(0.5, gl_FragCoord.xy / ), 0.2, 1); }`);
    for (let i = 0; i < '), 0.2, 1); }'.length; i++) await page.keyboard.press('ArrowLeft');
    await page.keyboard.type('resolutoin');
    await waitForText(page, '#problems', /line 4 error: .*resolutoin/);
    assert.equal(await page.locator('.cm-lintRange-error').textContent(), 'resolutoin');
    assert.equal(await page.locator('#status').textContent(), '1 error');

    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await waitForText(page, '#status', 'No problems');
    assert.equal(await page.locator('.cm-lintRange-error, #problems li').count(), 0);
    assert.match((await sourceOf(page))[3] ?? '', /\/ resolution\)/);
});

await test('the picture has the pixels that the shader computes, with row 0 at the top', () =>
    expectPicture(page, QUARTERS));

await test('the output is the listing, the reflection or any target', async () => {
    const source = (await sourceOf(page)).join('\n');
    const view = page.locator('#view');
    assert.deepEqual(await view.locator('optgroup option').allTextContents(), spry.targets);
    const signs = {
        listing: 'OpEntryPoint Fragment',
        reflection: '"spirv_version"',
        essl300: '#version 300 es',
        'hlsl6.0': 'SV_Target',
        'msl3.0': 'metal_stdlib',
        wgsl: '@fragment',
    };
    for (const [name, sign] of Object.entries(signs)) {
        await view.selectOption(name);
        await waitForText(page, '#output', sign);
    }
    await page.getByRole('button', { name: 'Copy', exact: true }).click();
    await waitForText(page, '#copy', 'Copied');
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied, spry.translate(source, 'wgsl', { stage: 'frag' }).text);

    await view.selectOption('listing');
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Save').click()]);
    const { words } = spry.compile(source, { stage: 'frag' });
    assert.deepEqual(readFileSync(await download.path()), words && Buffer.from(words.buffer));
});

await test('a mistake in the flags is a problem like any other', async () => {
    await page.locator('#flags').fill('-O7');
    await waitForText(page, '#problems', "unsupported option '-O7'");
    await page.locator('#flags').fill('-O');
    await waitForText(page, '#status', 'No problems');
});

await test('the link reopens the text, the settings and the picture, on a narrow screen too', async () => {
    await page.locator('#view').selectOption('glsl450');
    await page.getByText('Copy link').press('Enter');
    await waitForText(page, '#share', 'Copied');
    const link = await page.evaluate(() => navigator.clipboard.readText());

    const phone = await context.newPage();
    await phone.setViewportSize({ width: 320, height: 640 });
    await phone.goto(link);
    await waitForText(phone, '#output', '#version 450');
    assert.deepEqual(await sourceOf(phone), await sourceOf(page));
    assert.equal(await phone.locator('#flags').inputValue(), '-O');
    await expectPicture(phone, QUARTERS);
    assert.equal(await phone.evaluate(() => document.documentElement.scrollWidth), 320);

    await phone.goto(link.slice(0, -10));
    await waitForText(phone, '#source', 'This link is damaged');
    await phone.close();
});

await test('inputs, textures and WGSL uniforms reach the picture, and Back undoes an example', async () => {
    await page.getByLabel('Language').selectOption('wgsl');
    await replaceSource(`@group(0) @binding(0) var<uniform> time: f32;
        @group(0) @binding(1) var chequers: texture_2d<f32>;
        @group(1) @binding(0) var<uniform> mouse: vec2f;
        @vertex fn corner() -> @builtin(position) vec4f { return vec4f(); }
        @fragment fn shade(@location(3) uv: vec2f, @location(0) @interpolate(flat) id: u32) -> @location(0) vec4f {
            return vec4f(step(vec2f(0.5), uv) * sign(mouse), textureLoad(chequers, vec2(id), 0).r + sign(time), 1);
        }`);
    const withBlue = (blue: number): number[][] => QUARTERS.map((colour) => colour.with(2, blue));
    await expectPicture(page, withBlue(230));
    await page.getByText('Play', { exact: true }).click();
    await expectPicture(page, withBlue(255));
    await page.getByText('Pause').click();

    const entries = await page.evaluate(() => history.length);
    await page.getByLabel('Open an example').selectOption('Dusk (GLSL)');
    await page.waitForFunction((before) => history.length > before, entries);
    await waitForText(page, '#source', 'ridge');
    await page.goBack();
    await waitForText(page, '#source', 'chequers');
});

await test('a loop with no end is cut short', async () => {
    await page.getByLabel('Language').selectOption('glsl');
    await page.locator('#flags').fill('');
    await replaceSource(`${HEAD}void main() {
        colour = vec4(0.2, 0.4, 0.6, 1);
        if (gl_FragCoord.y > 1.0) return;
        for (float x = 0.0; x < 1.0; x += unused) colour.r += x;
        while (colour.g < 1.0) colour.g += unused;
        do colour.b += unused; while (colour.b < 1.0);
    }`);
    await expectPicture(page, Array<number[]>(4).fill([51, 102, 153]));
});

await test('the stand-in for @webgpu/glslang loads in a browser, with no bundler', async () => {
    const firstWord = await page.evaluate(async (address) => {
        const { default: start } = (await import(address)) as typeof import('spry/glslang');
        return (await start()).compileGLSL('#version 450\nvoid main() {}', 'compute')[0];
    }, `${origin}/package/glslang.js`);
    assert.equal(firstWord, 0x07230203);
});

await test('the page logged no error', () => {
    assert.deepEqual(complaints, []);
});

await browser.close();
server.close();
