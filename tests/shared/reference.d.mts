export function tiles(input: { board: string[] }): string;
export function terrain(input: { land: number[][]; height: number }): number;
export function photo(input: { data: string[]; people?: string }): number;
export function graph(input: { edges: [string | number, string | number, number][] }): number;
