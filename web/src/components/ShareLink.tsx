import { useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { about } from "../api/client";
import { useCell } from "../storage/storedSignal";

const isLoopback = /^(localhost|127\.|\[::1\])/.test(location.hostname);

/** A link to hand to another device. Of several, all but the first are `quiet`. */
export function Share({ path, label, quiet }: { path: string; label: string; quiet?: boolean }) {
  const address = useCell(about)?.address;
  const link = (isLoopback && address ? address : location.origin) + path;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  async function copy() {
    field.current?.select();
    // Plain HTTP has no clipboard but the old one.
    if (navigator.clipboard) await navigator.clipboard.writeText(link);
    else document.execCommand("copy");
    setCopied(true);
  }

  return (
    <div class="share">
      {isLoopback && !address ? (
        !quiet && (
          <p class="aside">
            This link works only on this computer. To let phones and other computers join, stop
            Regence and start it with <code>regence serve --lan</code>.
          </p>
        )
      ) : (
        <QrCode text={link} />
      )}
      <output>{link}</output>
      <div class="row">
        <input ref={field} aria-label={label} readOnly value={link} />
        <button type="button" onClick={copy}>
          {copied ? "Copied" : "Copy"}
        </button>
      </div>
    </div>
  );
}

function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { border: 3 });
  const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={dots.join("")} />
    </svg>
  );
}
