// Blockly's build for browsers is a plain script, which index.html loads.
declare const Blockly: typeof import("blockly/core");
