"""The pages' templates. Only a package's files are installed, so this folder is one."""
