// Generated from assembly/ by `npm run build:kernel`.
export const BOUNDARY: string = 'wayvox 3acb0c6de5e30cdd';
