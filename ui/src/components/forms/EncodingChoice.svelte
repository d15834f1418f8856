<script lang="ts">
  import Select from "./Select.svelte";

  let { value, onchoose }: { value: string; onchoose: (encoding: string) => void } = $props();

  const ENCODINGS = {
    "": "Detect it",
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    cp1252: "Western (Windows-1252)",
    mac_roman: "Western (Mac Roman)",
    cp1250: "Central European (Windows-1250)",
    iso8859_2: "Central European (ISO 8859-2)",
    cp1257: "Baltic (Windows-1257)",
    cp1251: "Cyrillic (Windows-1251)",
    koi8_r: "Cyrillic (KOI8-R)",
    cp1253: "Greek (Windows-1253)",
    cp1254: "Turkish (Windows-1254)",
    cp1255: "Hebrew (Windows-1255)",
    cp1256: "Arabic (Windows-1256)",
    cp932: "Japanese (Shift_JIS)",
    euc_jp: "Japanese (EUC-JP)",
    gb18030: "Chinese (GB 18030)",
    big5: "Chinese (Big5)",
    cp949: "Korean (EUC-KR)",
  };
</script>

<details>
  <summary>Do the letters look wrong?</summary>
  <Select label="Encoding" {value} options={Object.entries(ENCODINGS)} {onchoose} />
</details>
