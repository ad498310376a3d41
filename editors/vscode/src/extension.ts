// Starts spry-lsp, and starts it again when its settings change.
import { type ExtensionContext, type FileSystemWatcher, workspace } from 'vscode';
import { LanguageClient } from 'vscode-languageclient/node';

let client: LanguageClient | undefined;

async function restart(watcher: FileSystemWatcher): Promise<void> {
    await deactivate();
    const settings = workspace.getConfiguration('spry');
    client = new LanguageClient(
        'spry',
        { command: settings.get('server', 'spry-lsp') },
        {
            documentSelector: ['glsl', 'hlsl', 'wgsl'].map((language) => ({ language, scheme: 'file' })),
            initializationOptions: { manifest: settings.get('manifest'), flags: settings.get('flags') },
            synchronize: { fileEvents: watcher },
        },
    );
    await client.start();
}

export async function activate(context: ExtensionContext): Promise<void> {
    const watcher = workspace.createFileSystemWatcher('**/*.{txt,h,glsl,hlsl,hlsli}');
    const subscription = workspace.onDidChangeConfiguration(async (event) => {
        if (event.affectsConfiguration('spry')) {
            await restart(watcher);
        }
    });
    context.subscriptions.push(watcher, subscription);
    await restart(watcher);
}

export async function deactivate(): Promise<void> {
    if (client?.isRunning()) {
        await client.stop();
    }
}
