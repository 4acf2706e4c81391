// electron-builder calls this on the unpacked app, before it makes any package of it.
import { chmodSync, copyFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { FuseV1Options, FuseVersion } from '@electron/fuses'
import { root } from './shell.mjs'

/** @param {import('electron-builder').AfterPackContext} context @returns {Promise<void>} */
export async function afterPack(context) {
  // Fuses named in the configuration would be set after this hook, when the program has been renamed.
  await context.packager.addElectronFuses(context, {
    version: FuseVersion.V1,
    resetAdHocDarwinSignature: true,
    [FuseV1Options.RunAsNode]: false,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: false,
    [FuseV1Options.EnableNodeCliInspectArguments]: false,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: true,
    [FuseV1Options.OnlyLoadAppFromAsar]: true,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: false,
  })
  if (context.electronPlatformName !== 'linux') return

  const { executableName } = /** @type {import('electron-builder').LinuxPackager} */ (context.packager)
  const program = join(context.appOutDir, executableName)
  renameSync(program, `${program}.bin`)
  copyFileSync(join(root, 'build/linux-launcher.sh'), program)
  chmodSync(program, 0o755)
}
