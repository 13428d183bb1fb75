// Names that exist when a TypeScript solution runs, or whose absence is reported then.
declare module "*";
interface ImportMeta { [name: string]: any }
declare const console: any, process: any, require: any, module: any, exports: any;
declare const structuredClone: any, performance: any, setTimeout: any, Buffer: any;
declare const describe: any, it: any, test: any, expect: any;
