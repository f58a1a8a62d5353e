// Finds the files in a drop, through any folders.

/** A file that is not yet read. Its name has the folders that it came in. @typedef {{ name: string, file: File }} Offer */

/** Such as `.git`, which can be huge. @param {{ name: string }} item */
const isHidden = ({ name }) => name.startsWith('.');

/** @param {FileSystemHandle} handle @param {string} name @returns {Promise<Offer[]>} */
async function offersInHandle(handle, name = handle.name) {
  if (handle instanceof FileSystemFileHandle) return [{ name, file: await handle.getFile() }];
  const offers = [];
  for await (const child of /** @type {FileSystemDirectoryHandle} */ (handle).values())
    if (!isHidden(child)) offers.push(await offersInHandle(child, `${name}/${child.name}`));
  return offers.flat();
}

/** @param {FileSystemEntry} entry @returns {Promise<Offer[]>} */
async function offersInEntry(entry) {
  if (entry.isFile) {
    const file = await new Promise((...ends) => /** @type {FileSystemFileEntry} */ (entry).file(...ends));
    return [{ name: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const offers = [];
  // A folder is listed a hundred entries at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const children = await new Promise((...ends) => reader.readEntries(...ends));
    if (children.length === 0) return offers.flat();
    for (const child of children) if (!isHidden(child)) offers.push(await offersInEntry(child));
  }
}

/** @param {DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle> }} item */
async function offersIn(item) {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (!entry?.isDirectory) return file ? [{ name: file.name, file }] : [];
  // Chromium cannot read entries in a page that was opened from disk, and only it has handles.
  const handle = await item.getAsFileSystemHandle?.();
  return handle ? offersInHandle(handle) : offersInEntry(entry);
}

/** Call it within the drop's event, after which the items are gone. @param {DataTransfer} transfer */
export const offersDropped = async ({ items }) => (await Promise.all([...items].map(offersIn))).flat();
