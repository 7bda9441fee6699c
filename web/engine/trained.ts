import { MODELS } from "../generated/tables.ts";

/** Whether a value of the setting `model` names one that is trained. */
export const isTrained = (model: unknown): boolean => MODELS.some(({ settings }) => settings.model === model);
