export const NOT_FOR_THE_PLAYER = {};
