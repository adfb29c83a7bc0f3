// releases.ts fills in the second pattern.
import.meta.glob(["../../assignments/*/demo/*.css", "!**/<unreleased>/**"], { eager: true });
