// Tells VS Code how to start `freeexile debug`, and adds one entry to the menu of a variable.

const vscode = require("vscode");

/**
 * @param {vscode.DebugSession} session
 * @returns {vscode.DebugAdapterExecutable}
 */
function createDebugAdapterDescriptor(session) {
  const program = vscode.workspace.getConfiguration("freeexile").get("path", "freeexile");
  return new vscode.DebugAdapterExecutable(program, ["debug"], { cwd: session.workspaceFolder?.uri.fsPath });
}

/**
 * With no launch.json, F5 plays the mod that is open.
 * @param {vscode.WorkspaceFolder | undefined} folder
 * @param {vscode.DebugConfiguration} configuration
 * @returns {vscode.DebugConfiguration}
 */
function resolveDebugConfiguration(folder, configuration) {
  if (configuration.request || !folder) return configuration;
  const args = ["play", "--design", "--mod", folder.uri.fsPath];
  return { name: "Play", type: "freeexile", request: "launch", args };
}

/**
 * @param {{ container: { variablesReference?: number }, variable: { name: string } }} clicked
 * @returns {Promise<void>}
 */
async function goToLastChange({ container, variable }) {
  const place = { variablesReference: container.variablesReference, name: variable.name };
  const answer = await vscode.debug.activeDebugSession?.customRequest("lastChange", place);
  if (answer) vscode.debug.activeDebugConsole.appendLine(answer.result);
}

/** @param {vscode.ExtensionContext} context */
exports.activate = (context) => {
  context.subscriptions.push(
    vscode.debug.registerDebugAdapterDescriptorFactory("freeexile", { createDebugAdapterDescriptor }),
    vscode.debug.registerDebugConfigurationProvider("freeexile", { resolveDebugConfiguration }),
    vscode.commands.registerCommand("freeexile.lastChange", goToLastChange),
  );
};
