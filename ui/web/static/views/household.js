export const household = () => [];
