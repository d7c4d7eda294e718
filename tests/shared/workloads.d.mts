export function random(seed: number): (bound: number) => number;
export function nestedTiles(size?: number): { board: string[] };
export function noisyTerrain(size?: number, height?: number, seed?: number): { land: number[][]; height: number };
export function apartPhoto(people?: string): { people: string; data: string[] };
