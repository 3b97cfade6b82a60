// Generated from assembly/ by `npm run build:kernel`.
export const BOUNDARY: string = 'wayvox a42af79e9f6735f2';
