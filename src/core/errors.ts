/** Something the user gave is at fault. The message is one line that names the cause. */
export class InputError extends Error {
  override name = 'InputError';
}

/** A stored object is missing, damaged or too new. The message names the object. */
export class ModelError extends Error {
  override name = 'ModelError';
}
