// What the pages' scripts use of the libraries that they load as globals.

interface Editor {
  addLineClass(line: number, where: string, name: string): void;
  addLineWidget(line: number, node: HTMLElement): unknown;
  execCommand(name: string): void;
  lineCount(): number;
  on(event: "change" | "focus", handle: () => void): void;
  on(event: "gutterClick", handle: (editor: Editor, line: number) => void): void;
  on(event: "keydown", handle: (editor: Editor, event: KeyboardEvent) => void): void;
  save(): void;
  setOption(name: string, value: unknown): void;
  setValue(text: string): void;
  somethingSelected(): boolean;
}

declare const CodeMirror: {
  fromTextArea(area: HTMLTextAreaElement, options: object): Editor;
};

declare const Chart: new (canvas: HTMLCanvasElement, settings: object) => object;

declare const katex: { render(formula: string, place: HTMLElement, options: object): void };
