import * as v from 'valibot';
import { damaged, type FileKind } from './container';

export function between(min: number, max: number) {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

export function wholeBetween(min: number, max: number) {
  return v.pipe(between(min, max), v.integer());
}

/** The length is checked first, so that a huge list is refused without being read. */
export function listOf<Item extends v.GenericSchema>(item: Item, maxLength: number) {
  const isShort = (value: unknown): boolean => Array.isArray(value) && value.length <= maxLength;
  return v.pipe(v.unknown(), v.check(isShort), v.array(item));
}

/** `subject` names the record in the message: "run 12". */
export function checkRecord<Output>(
  schema: v.GenericSchema<unknown, Output>,
  record: unknown,
  kind: FileKind,
  subject: string,
): Output {
  const checked = v.safeParse(schema, record, { abortEarly: true });
  if (checked.success) return checked.output;
  const path = v.getDotPath(checked.issues[0]);
  throw damaged(kind, path ? `in ${subject}, ${path} is not valid` : `${subject} is not valid`);
}
