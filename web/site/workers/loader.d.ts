// What wasm-bindgen makes of web/wasm.rs.
declare function wasm_bindgen(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
declare namespace wasm_bindgen {
  class Core {
    static edit(request: string): string;
    static summary(entries: string[]): string[] | undefined;
    handle(request: string, entries: string[], now: number, offset: number): string;
    written(): string[];
  }
}
