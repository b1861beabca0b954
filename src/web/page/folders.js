// The files in a folder. Each is named by its path, so a `/` in a name tells that the file is from a folder.
import { say } from "../../report/html/viewer/labels.js";
import { Refusal } from "./jobs.js";
import { PAGE } from "./labels.js";

/**
 * @import {Job} from "./jobs.js"
 * @typedef {{name: string, content(): Promise<File | Entry[]>}} Entry A file, or a folder.
 * @typedef {{name: string, getFile?(): Promise<File>, values(): AsyncIterable<Handle>}} Handle
 */

// The command line takes the same files from a folder, and the browser gate compares the two.
const GAME_NAME = /\.(avf|evfs?|mvf|rmv|rawvf|txt|jsonl|log)$/i;

function isFromFolder(/** @type {File} */ { name }) {
  return name.includes("/");
}

/** Whether one file was given, and no folder. */
export function isOneFile(/** @type {File[]} */ files) {
  return files.length === 1 && !isFromFolder(files[0]);
}

export function areScreenshots(/** @type {File[]} */ files) {
  return files.length > 0 && files.every((file) => file.type.startsWith("image/") && !isFromFolder(file));
}

/** The files to read and those to pass over, in the order of their names. */
export function sortedOut(/** @type {File[]} */ files) {
  const key = (/** @type {File} */ { name }) => name.replaceAll("/", "\0");
  const isWanted = (/** @type {File} */ file) => !isFromFolder(file) || GAME_NAME.test(file.name);
  const visible = files
    .filter(({ name }) => !name.includes("/."))
    .sort((one, other) => (key(one) < key(other) ? -1 : 1));
  return { wanted: visible.filter(isWanted), passedOver: visible.filter((file) => !isWanted(file)) };
}

export function withPath(/** @type {File} */ file, path = file.webkitRelativePath) {
  return path ? new File([file], path, { type: file.type }) : file;
}

export function hasFolder(/** @type {DataTransfer} */ { items }) {
  return [...items].some((item) => item.webkitGetAsEntry()?.isDirectory);
}

/**
 * It must be called during the event, after which a browser shuts the data.
 * @param {DataTransfer} data
 * @param {Job} job
 */
export async function filesDropped({ items }, job) {
  const entries = await Promise.all([...items].filter(({ kind }) => kind === "file").map(entryOfItem));
  const files = await filesAmong(entries, "", job);
  job.stopIfCancelled();
  return files;
}

/**
 * @param {Entry[]} entries
 * @param {string} folder Their path.
 * @param {Job} job
 * @returns {Promise<File[]>}
 */
async function filesAmong(entries, folder, job) {
  const found = [];
  for (const { name, content } of entries) {
    job.stopIfCancelled();
    const held = await content().catch(() => Promise.reject(new Refusal(`${folder}${name}: ${say(PAGE.unreadable)}`)));
    found.push(Array.isArray(held) ? await filesAmong(held, `${folder}${name}/`, job) : withPath(held, folder + name));
  }
  return found.flat();
}

/** Only Chromium has handles, and on a page from disk it lists a folder in no other way. */
async function entryOfItem(/** @type {DataTransferItem & {getAsFileSystemHandle?(): Promise<Handle>}} */ item) {
  const entry = /** @type {FileSystemEntry} */ (item.webkitGetAsEntry());
  const handle = await item.getAsFileSystemHandle?.();
  return handle ? entryOfHandle(handle) : entryOf(entry);
}

/** @returns {Entry} */
function entryOfHandle(/** @type {Handle} */ handle) {
  const listing = async () => {
    const entries = [];
    for await (const each of handle.values()) {
      entries.push(entryOfHandle(each));
    }
    return entries;
  };
  return { name: handle.name, content: () => handle.getFile?.() ?? listing() };
}

/** @returns {Entry} */
function entryOf(/** @type {FileSystemEntry} */ entry) {
  const content = () =>
    entry.isDirectory
      ? entriesLeft(/** @type {FileSystemDirectoryEntry} */ (entry).createReader())
      : new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
  return { name: entry.name, content };
}

/**
 * A reader gives a few at a time.
 * @param {FileSystemDirectoryReader} reader
 * @returns {Promise<Entry[]>}
 */
async function entriesLeft(reader) {
  /** @type {FileSystemEntry[]} */
  const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  return some.length > 0 ? [...some.map(entryOf), ...(await entriesLeft(reader))] : [];
}
