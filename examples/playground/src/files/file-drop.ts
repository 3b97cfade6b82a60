import { element } from '../page/controls';

/** Calls back with the files that the user drops anywhere on the page, or picks. */
export function watchFiles(onFiles: (files: File[]) => void): void {
  const picker = element('files');
  const showTarget = (shown: boolean): boolean => document.body.classList.toggle('dropping', shown);
  const deliver = (files?: FileList | null): void => {
    if (files?.length) onFiles([...files]);
  };

  element('open').addEventListener('click', () => picker.click());
  picker.addEventListener('change', () => {
    deliver(picker.files);
    // Otherwise picking the same file again would be no change.
    picker.value = '';
  });
  addEventListener('dragover', (event) => {
    event.preventDefault();
    showTarget(event.dataTransfer?.types.includes('Files') ?? false);
  });
  addEventListener('dragleave', () => showTarget(false));
  addEventListener('drop', (event) => {
    event.preventDefault();
    showTarget(false);
    deliver(event.dataTransfer?.files);
  });
}
