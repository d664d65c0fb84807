import { PercentSetting, type SectionProps } from './fields';

export function SoundSection({ settings }: SectionProps) {
  return <PercentSetting settings={settings} name="volume" label="Volume" />;
}
