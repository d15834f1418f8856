<!-- @component A titled form. A refusal that none of its `fields` shows goes under the button. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { Action } from "../../api/action.svelte";
  import ErrorMessage from "../states/ErrorMessage.svelte";
  import Form from "./Form.svelte";

  type Props = {
    title: string;
    submit: string;
    fields: string[];
    /** What to say when `send` has worked. */
    done?: string;
    send: () => Promise<unknown>;
    children: Snippet<[Action]>;
  };
  let { title, submit, fields, done = "", send, children }: Props = $props();
  const id = $props.id();
  const action = new Action();
  let worked = $state(false);

  async function onsend() {
    worked = false;
    worked = await action.run(send);
  }
</script>

<Form class="panel stack space-3" aria-labelledby={id} novalidate {onsend}>
  <h2 {id}>{title}</h2>
  {@render children(action)}
  <div>
    <div class="row">
      <button class="button primary">{submit}</button>
      <p class="soft" role="status">{worked ? done : ""}</p>
    </div>
    <ErrorMessage text={fields.some((field) => action.refusalOf(field)) ? "" : action.refusal} />
  </div>
</Form>
