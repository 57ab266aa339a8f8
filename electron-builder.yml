appId: app.sandtable.Sandtable
productName: Sandtable
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  output: release
# The bundles hold their libraries, so node_modules stays out.
files:
  - dist/cli/**
  - dist/electron/**
  - dist/host/**
  - dist/renderer/**
  - '!node_modules/**'
# Outside the asar, where people can read them.
extraResources:
  - mods
  - schemas
  - LICENSE
  - from: dist/THIRD-PARTY-NOTICES.txt
    to: THIRD-PARTY-NOTICES.txt
npmRebuild: false
electronFuses:
  # The command line is the app's own executable, run as Node.
  runAsNode: true
  # The app sets no cookie, and on macOS the key would make each new build ask for the keychain.
  enableCookieEncryption: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks the signature that Apple silicon demands, and a pull request's build is not signed again.
  resetAdHocDarwinSignature: true
fileAssociations:
  - ext: battle
    name: Sandtable battle
    description: Sandtable saved battle
    mimeType: application/x-sandtable-battle
    role: Viewer
  - ext: replay
    name: Sandtable replay
    description: Sandtable replay
    mimeType: application/x-sandtable-replay
    role: Viewer
linux:
  # A deb needs the project's home page, so it is made only when asked for.
  target: AppImage
  icon: electron/icon.png
  category: Game;StrategyGame
  maintainer: The Sandtable maintainers
  syncDesktopName: true
# The default AppImage runtime needs libfuse 2, which Ubuntu 24.04 and Debian 13 do not install. This one is static.
toolsets:
  appimage: '1.0.3'
mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  icon: electron/icon-mac.png
  extraResources:
    - from: electron/bin/sandtable
      to: bin/sandtable
  category: public.app-category.strategy-games
  # Signed ad hoc. The hardened runtime serves notarisation, which needs a certificate.
  identity: '-'
  hardenedRuntime: false
win:
  target: nsis
  extraResources:
    - from: electron/bin/sandtable.cmd
      to: bin/sandtable.cmd
  icon: electron/icon.png
nsis:
  oneClick: false
  # electron-builder supports file associations only in an install for all users.
  perMachine: true
