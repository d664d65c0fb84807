import type source from '../manifest.json';

type ChromeManifest = typeof source;

/** A store gives the extension its own key, and refuses a package that brings one. */
export function forStore({ key: _key, ...manifest }: ChromeManifest) {
  return manifest;
}

/** Firefox has an event page for the service worker, and a sidebar for the side panel. */
export function forFirefox(chrome: ChromeManifest) {
  const { side_panel, minimum_chrome_version: _version, ...shared } = forStore(chrome);
  return {
    ...shared,
    action: { ...shared.action, default_area: 'navbar' },
    background: { scripts: [shared.background.service_worker], type: 'module' },
    permissions: shared.permissions.filter((permission) => permission !== 'sidePanel'),
    sidebar_action: {
      default_panel: side_panel.default_path,
      default_title: shared.name,
      default_icon: shared.icons,
      open_at_install: false,
    },
    // Firefox's addresses are random for each install already.
    web_accessible_resources: shared.web_accessible_resources.map(({ resources, matches }) => ({
      resources,
      matches,
    })),
    browser_specific_settings: {
      gecko: {
        // History is stored under this id, so it must never change.
        id: '@strafe-coach',
        strict_min_version: '152.0',
        data_collection_permissions: { required: ['none'] },
      },
    },
  };
}
