appId: app.sandtable.desktop
productName: Sandtable
directories:
  output: release
# The bundles hold their libraries, so node_modules stays out.
files:
  - dist/electron/**
  - dist/host/**
  - dist/renderer/**
  - '!node_modules/**'
# Outside the asar, where modders can read them.
extraResources:
  - mods
  - schemas
npmRebuild: false
electronFuses:
  runAsNode: false
  enableCookieEncryption: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
fileAssociations:
  - ext: battle
    name: Sandtable battle
    mimeType: application/x-sandtable-battle
    role: Viewer
linux:
  target: AppImage
  category: Game
mac:
  target: dmg
  category: public.app-category.strategy-games
win:
  target: nsis
