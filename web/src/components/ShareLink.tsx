import { useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { serverInfo } from "../api/catalogs";

const isLoopback = /^(localhost|127\.|\[::1\])/.test(location.hostname);

/** A link for another device, with a QR code. In a list of links, only the first has the hint. */
export function ShareLink({
  href,
  label,
  hideLanHint,
}: {
  href: string;
  label: string;
  hideLanHint?: boolean;
}) {
  const address = serverInfo.value?.address;
  const link = (isLoopback && address ? address : location.origin) + href;
  const isLocalOnly = isLoopback && !address;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  async function copy() {
    field.current?.select();
    // The modern clipboard API is missing on pages that are not served over HTTPS.
    if (navigator.clipboard) await navigator.clipboard.writeText(link);
    else document.execCommand("copy");
    setCopied(true);
  }

  return (
    <div class="share">
      {!isLocalOnly && <QrCode text={link} />}
      {isLocalOnly && !hideLanHint && (
        <p class="callout">
          This link works only on this computer. To let phones and other computers join, stop
          Regence and start it with <code>regence serve --lan</code>.
        </p>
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
