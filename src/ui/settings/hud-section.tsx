import {
  HUD_ELEMENT_NAMES,
  HUD_ELEMENTS,
  HUD_PRESETS,
  hudPresetSettings,
  matchesHudPreset,
} from '../../settings/hud-presets';
import { PercentSetting, SwitchSetting, type SectionProps } from './fields';

export function HudSection({ settings }: SectionProps) {
  return (
    <>
      <div class="field" role="group" aria-label="Preset">
        <span>Preset</span>
        <div class="row">
          {HUD_PRESETS.map((preset) => (
            <button
              key={preset}
              aria-pressed={matchesHudPreset(settings.current.value, preset)}
              onClick={() => void settings.update(hudPresetSettings(preset))}
            >
              {preset}
            </button>
          ))}
        </div>
      </div>
      <PercentSetting settings={settings} name="hudScale" label="HUD scale" />
      <div class="columns">
        {HUD_ELEMENT_NAMES.map((name) => (
          <SwitchSetting key={name} settings={settings} name={name} label={HUD_ELEMENTS[name]} />
        ))}
      </div>
    </>
  );
}
