import { Router } from "express";
import { z } from "zod";
import type { Language } from "../../shared/language.ts";
import type { PrivacyApi, PrivacySection } from "../../shared/privacy.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import { languageAsked } from "../http/language.ts";
import { validate } from "../refusals.ts";
import type { SignIn } from "../sign-in/sign-in.ts";
import { privacyPage } from "./page.ts";

const forgetSchema = z.object({ token: z.string().max(256) });

type Sections = (language: Language) => PrivacySection[];

export function privacyPageRoute(sections: Sections): Router {
  return Router().get("/privacy", (request, response) => {
    const language = languageAsked(request);
    const page = privacyPage(sections(language), language);
    response
      .vary("Accept-Language")
      .set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")
      .send(page);
  });
}

/** For the Activity, and for guests, who have no `/forget-me`. */
export function privacyApi(sections: Sections, signIn: SignIn, privacy: PrivacyApi): Router {
  return Router()
    .get("/privacy", (request, response) => {
      response.vary("Accept-Language").json({ sections: sections(languageAsked(request)) });
    })
    .post("/forget-me", async (request, response) => {
      const identity = await signIn.holderOf(validate(forgetSchema, request.body).token);
      if (identity === undefined) throw new RelayError("unauthorized", "Sign in again.");
      await privacy.forget(identity.user.id);
      response.json({});
    });
}
