export const shops = () => [];
