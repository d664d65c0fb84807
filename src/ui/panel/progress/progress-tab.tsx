import type { Recent } from '../../../progress/store/reads';
import { Calendar } from './calendar';
import { Ratings } from './ratings';
import { Trends } from './trends';
import './progress.css';

export function ProgressTab({ recent }: { readonly recent: Recent }) {
  return (
    <>
      <Calendar played={recent.played} />
      <Ratings recent={recent} />
      <Trends />
    </>
  );
}
