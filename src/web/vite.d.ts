/// <reference types="vite/client" />

/** The size of each of Pyodide's files, by name. The build fills it in. */
declare const PYODIDE_FILES: Record<string, number>;
